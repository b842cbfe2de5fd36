'use client';
import type { ReactNode } from 'react';

interface Props {
  texts: (string | false | undefined)[];
  children?: ReactNode;
}

/** Short facts, side by side where there is room. */
export function Facts({ texts, children }: Props) {
  return (
    <div className="ga-facts">
      {texts.flatMap((text) =>
        text ? (
          <span key={text} className="ga-fact">
            {text}
          </span>
        ) : (
          []
        ),
      )}
      {children}
    </div>
  );
}
