export default {
  lamps: {
    name: 'Лампы',
    lit: 'лампа {number} горит',
    dark: 'лампа {number} не горит',
    goal: 'Зажгите все лампы.',
  },
}
