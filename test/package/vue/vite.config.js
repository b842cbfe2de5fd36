import vue from '@vitejs/plugin-vue';

const isCustomElement = (tag) => tag.startsWith('arcade-');

export default { plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
