import 'grid-arcade/styles.css';

export default ({ children }: React.PropsWithChildren) => (
  <html lang="en" style={{ colorScheme: 'light dark' }}>
    <title>Catch and win</title>
    <body style={{ display: 'grid', justifyItems: 'center' }}>{children}</body>
  </html>
);
