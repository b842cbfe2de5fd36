import { ArgTypes, Description, DocsContainer, Primary } from '@storybook/addon-docs/blocks';
import { Stories, Title, useOf, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useEffect, useState, type PropsWithChildren } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { chromeThemes, type Scheme } from './schemes.js';
import { usePageScheme } from './withPage.js';

/** Makes a docs page follow the toolbar's light and dark switch. */
export function DocsShell({ context, children }: PropsWithChildren<DocsContainerProps>) {
  const [scheme, setScheme] = useState<Scheme>(
    () => context.getStoryContext(context.storyById()).globals.scheme,
  );
  useEffect(() => {
    const follow = ({ globals }: { globals: { scheme: Scheme } }) => setScheme(globals.scheme);
    context.channel.on(GLOBALS_UPDATED, follow);
    return () => context.channel.off(GLOBALS_UPDATED, follow);
  }, [context]);
  usePageScheme(scheme);
  return (
    <DocsContainer context={context} theme={chromeThemes[scheme]}>
      {children}
    </DocsContainer>
  );
}

/** All of a file's stories on one page. A file with the tag `props` also lists every prop. */
export function Overview() {
  const { tags, title } = useOf('meta', ['meta']).preparedMeta;
  const listsProps = tags.includes('props');
  return (
    <>
      <Title>{title.replace('/', ': ')}</Title>
      <Description />
      {listsProps && <Primary />}
      {listsProps && <ArgTypes />}
      <Stories title={<></>} includePrimary={!listsProps} />
    </>
  );
}
