import {
  Coffee,
  CopyDocument,
  Flag,
  House,
  MagicStick,
  Medal,
  Operation,
  Trophy,
} from '@element-plus/icons-vue'
import { createRouter, createWebHashHistory } from 'vue-router'
import HomePage from './pages/HomePage.vue'

export const PAGES = [
  { path: '/', name: 'home', icon: House, component: HomePage },
  { path: '/games', name: 'shortGames', icon: Coffee, component: () => import('./pages/ShortGamesPage.vue') },
  { path: '/contest', name: 'contest', icon: Medal, component: () => import('./pages/ContestPage.vue') },
  { path: '/race', name: 'race', icon: Flag, component: () => import('./pages/RacePage.vue') },
  { path: '/records', name: 'records', icon: Trophy, component: () => import('./pages/RecordsPage.vue') },
  { path: '/dialog', name: 'dialog', icon: CopyDocument, component: () => import('./pages/DialogPage.vue') },
  { path: '/props', name: 'props', icon: Operation, component: () => import('./pages/PropsPage.vue') },
  { path: '/solver', name: 'solver', icon: MagicStick, component: () => import('./pages/SolverPage.vue') },
] as const

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    ...PAGES,
    { path: '/shared', component: () => import('./pages/SharedPage.vue') },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})
