import type en from '../en/solver.js'

export default {
  name: '数独求解器',
  text: '题目文本',
  placeholder: '在这里粘贴题目',
  intro: '粘贴题目，或在盘面上输入已知数。',
  none: '无解，请检查已知数是否有误。',
  several: '有多个解，其中两个解在标出的 {count} 格上不同。',
  unique: '唯一解。难度：{level}，评分 {rating}。',
  position: '第 {step} 步，共 {count} 步。',
  stuck: '已有的技巧只能推到这里。',
  previous: '上一步',
  next: '下一步',
  solution: '显示答案',
  clear: '清空盘面',
  play: '开始玩这道题',
  back: '返回求解器',
} satisfies typeof en
