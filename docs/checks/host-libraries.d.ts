// Too large to install for one example each. The apps in hosts/ use the real ones in the same way.
declare module 'ant-design-vue'
declare module 'element-plus'
declare module 'gridstack'
declare module 'naive-ui'
declare module 'unplugin-vue-components/vite'
declare module 'vue-i18n'

// The admin templates' own modules.
declare module '@/store/modules/*'
declare module '@vben/*'
