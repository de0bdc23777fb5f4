export default {
  lamps: { lit: 'лампа {number} горит', dark: 'лампа {number} не горит', goal: 'Зажгите все лампы.' },
}
