import 'grid-arcade/styles.css';
import Link from 'next/link';
import type { ReactNode } from 'react';
import './site.css';

export const metadata = { title: 'Snake contest' };

/** Each response has its own nonce, so no page can be rendered ahead of time. */
export const dynamic = 'force-dynamic';

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <nav>
          <Link href="/">Contest</Link>
          <Link href="/arcade">Arcade</Link>
        </nav>
        <main>{children}</main>
      </body>
    </html>
  );
}
