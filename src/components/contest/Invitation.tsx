'use client';
import { useMemo } from 'react';
import type { Label } from '../../looks/labels/labels.js';
import { reportError } from '../../session/errors.js';
import { useDownloaded } from '../hooks/useDownloaded.js';
import { downloadQr } from './downloadQr.js';

interface Props {
  /** Where the game is played. It may be relative to this page. */
  address: string;
  label: Label;
  onError?(error: Error): void;
}

/** A QR code that leads to the game, over the same address in words. */
export function Invitation({ address, label, onError }: Props) {
  const encoder = useDownloaded(downloadQr, (error) => reportError(onError, error));
  const code = useMemo(() => {
    if (!encoder) return;
    const { href, host, pathname } = new URL(address, document.baseURI);
    return { ...encoder.qrDrawing(href), href, words: host + pathname.replace(/\/$/, '') };
  }, [encoder, address]);
  return (
    <div className="ga-invitation">
      {code && (
        <>
          <b className="ga-invitation-title">{label('scanToPlay')}</b>
          <svg
            className="ga-qr"
            viewBox={`0 0 ${code.side} ${code.side}`}
            role="img"
            aria-label={code.href}
          >
            <path className="ga-qr-path" d={code.path} />
          </svg>
          <span dir="ltr" aria-hidden>
            {code.words}
          </span>
        </>
      )}
    </div>
  );
}
