'use client';
import { useInsertionEffect, useRef, useState } from 'react';
import { sameValue } from '../../engine/core/sameValue.js';

/** A function that never changes, and gives the value of the last commit. */
export function useLatest<Value>(value: Value): () => Value {
  const ref = useRef(value);
  useInsertionEffect(() => {
    ref.current = value;
  });
  return useState(() => () => ref.current)[0];
}

/** The value of the last commit for as long as the new one equals it, so that inline objects are harmless. */
export function useByValue<Value>(value: Value): Value {
  const [committed] = useState({ value });
  const stable = sameValue(committed.value, value) ? committed.value : value;
  useInsertionEffect(() => {
    Object.assign(committed, { value: stable });
  });
  return stable;
}
