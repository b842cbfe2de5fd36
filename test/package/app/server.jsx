import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { App } from './App.tsx';

const props = JSON.parse(process.argv[2]);
process.stdout.write(
  renderToString(
    <StrictMode>
      <App {...props} />
    </StrictMode>,
  ),
);
