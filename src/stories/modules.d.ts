/** See .storybook/propDocs.ts. */
declare module 'virtual:prop-docs' {
  const byComponent: Record<string, Record<string, { type: string; description: string }>>;
  export default byComponent;
}

/** See .storybook/recipes.ts. */
declare module 'recipe:*' {
  const recipe: { Recipe: import('react').ComponentType<Record<string, unknown>>; code: string };
  export default recipe;
}
