'use client';
import { createContext, useContext } from 'react';
import type { ContestRules } from '../../engine/contest/protocol.js';
import type { Client, Result } from './client.js';
import type { Question } from './questions.js';

/** An entry, as the lists have it. */
export type Entry = Result<'entries'>[number] & { rank?: number };

/** What every page of the dashboard knows, and can do. */
export interface Shared {
  client: Client;
  rules: ContestRules;
  stats: Result<'stats'>;
  /** Goes up whenever what is shown should be read again. */
  revision: number;
  /** Asks the organiser before it acts. */
  ask(question: Question): void;
  openPlayer(player: string): void;
  watch(entry: Entry): void;
}

export const DashboardContext = /* @__PURE__ */ createContext<Shared | undefined>(undefined);

export const useDashboard = (): Shared => useContext(DashboardContext)!;
