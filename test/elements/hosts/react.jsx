// React apps around a tag, for ../hosts.test.js.
import * as Dialog from '@radix-ui/react-dialog';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.body.appendChild(document.createElement('div')));

window.showTag = (props) => root.render(<arcade-snake {...props} />);

window.showDialog = () =>
  root.render(
    <Dialog.Root defaultOpen>
      <Dialog.Content aria-describedby={undefined}>
        <Dialog.Title>A game</Dialog.Title>
        <Dialog.Close>Close</Dialog.Close>
        <arcade-snake style={{ width: 300 }} />
      </Dialog.Content>
    </Dialog.Root>,
  );
