import type en from '../en/solver.js'

export default {
  name: '數獨解題器',
  text: '題目文字',
  placeholder: '在這裡貼上題目',
  intro: '貼上題目，或直接在盤面輸入提示數。',
  none: '無解，請檢查提示數是否有誤。',
  several: '有多組解，其中兩組在標示的 {count} 格不同。',
  unique: '有唯一解。難度：{level}，評分 {rating}。',
  position: '第 {step} 步，共 {count} 步。',
  stuck: '內建的技巧只能解到這裡。',
  previous: '上一步',
  next: '下一步',
  solution: '顯示解答',
  clear: '清空盤面',
  play: '玩這一題',
  back: '回到解題器',
} satisfies typeof en
