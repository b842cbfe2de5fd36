import { useState } from 'react';
import { MAX_TITLE, SLOTS, type Brand, type Slot } from './brand.js';
import { GAMES, type Design } from './design.js';
import { readImage } from './readImage.js';
import type { Change } from './useDesign.js';

const COLORS = { color: 'Brand colour', board: 'Board colour' };

/** A brand's title, colours and images. */
export function BrandForm({ design, change }: { design: Design; change: Change }) {
  const { brand, name } = design;
  const [problem, setProblem] = useState('');
  const set = (part: Partial<Brand>, gesture?: string) =>
    change((old) => ({ brand: { ...old.brand, ...part } }), gesture);
  const setImages = (slot: Slot, edit: (images: string[]) => string[]) =>
    change(({ brand }) => ({
      brand: { ...brand, images: { ...brand.images, [slot]: edit(brand.images[slot] ?? []) } },
    }));

  async function add(slot: Slot, files: File[]) {
    const { label, most } = SLOTS[slot];
    // Where there is room for one, the new image replaces the old.
    const room = most === 1 ? 1 : most - (brand.images[slot]?.length ?? 0);
    const read = await Promise.allSettled(
      files.slice(0, room).map((file) => readImage(file, slot)),
    );
    const images = read.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
    const problems = read.flatMap((each) =>
      each.status === 'rejected' ? each.reason.message : [],
    );
    if (files.length > room) problems.push(`${label} takes at most ${most}.`);
    setProblem(problems.join(' '));
    if (images.length) setImages(slot, (old) => [...old, ...images].slice(-most));
  }

  const colorField = (key: keyof typeof COLORS) => (
    <div key={key} className="with-clear">
      <label className="field">
        {COLORS[key]}
        <input
          type="color"
          data-unset={brand[key] ? undefined : ''}
          value={brand[key] ?? '#808080'}
          onChange={({ target }) => set({ [key]: target.value }, key)}
        />
      </label>
      {brand[key] && (
        <button
          type="button"
          aria-label={`Remove ${COLORS[key]}`}
          onClick={() => set({ [key]: undefined })}
        >
          ×
        </button>
      )}
    </div>
  );

  const imageField = (slot: Slot) => (
    <div key={slot} className="images">
      <label className="upload">
        <span aria-hidden>+</span> {SLOTS[slot].label}
        <input
          type="file"
          accept="image/*"
          multiple={SLOTS[slot].most > 1}
          onChange={({ target }) => {
            void add(slot, [...(target.files ?? [])]);
            // Or the same file could not be chosen again.
            target.value = '';
          }}
        />
      </label>
      {brand.images[slot]?.map((image, index) => (
        <button
          key={index}
          type="button"
          title="Remove"
          onClick={() => setImages(slot, (old) => old.filter((_, at) => at !== index))}
        >
          <img src={image} alt={`Remove ${SLOTS[slot].label} ${index + 1}`} />
        </button>
      ))}
    </div>
  );

  return (
    <>
      <div className="fields">
        <label className="field">
          Title
          <input
            type="text"
            maxLength={MAX_TITLE}
            value={brand.title ?? ''}
            onChange={({ target }) => set({ title: target.value }, 'title')}
          />
        </label>
        {colorField('color')}
        {colorField('board')}
      </div>
      <div className="uploads" role="group" aria-label="Images">
        {[...GAMES[name].tiles, 'logo' as const, 'background' as const].map(imageField)}
      </div>
      <p role="status" className={problem ? 'problem' : 'note'}>
        {problem || 'Your images stay in this browser, in the link and in the code.'}
      </p>
    </>
  );
}
