'use client';
import { useState, type ReactNode } from 'react';
import type { Paging } from '../../engine/contest/organiser.js';
import { useDashboard } from './context.js';
import { Button, Progress } from './controls.js';
import { numberText } from './format.js';
import { useLoaded } from './requests.js';

const PAGE_ROWS = 20;

export interface Column<Row> {
  title: string;
  /** The `main` one names the row and takes the spare width. A `minor` one goes where there is no room. */
  kind?: 'rank' | 'main' | 'number' | 'minor' | 'actions';
  cell(row: Row): ReactNode;
}

interface TableProps<Row> {
  name: string;
  columns: Column<Row>[];
  keyOf(row: Row): string | number;
}

export function Table<Row>({ name, columns, keyOf, rows }: TableProps<Row> & { rows: Row[] }) {
  return (
    <table className="ga-dash-table" aria-label={name}>
      <thead>
        <tr>
          {columns.map(({ title, kind }) => (
            <th key={title} scope="col" data-kind={kind}>
              {kind === 'actions' ? <span className="ga-spoken">{title}</span> : title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(({ title, kind, cell }) => {
              const Cell = kind === 'main' ? 'th' : 'td';
              return (
                <Cell key={title} scope={kind === 'main' ? 'row' : undefined} data-kind={kind}>
                  {cell(row)}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PagedProps<Row> extends TableProps<Row> {
  load(paging: Required<Paging>): Promise<Row[]>;
  /** What is said when there are no rows. */
  empty: string;
}

/** A table that is read a page at a time. Another `key` begins another list, at its first page. */
export function PagedTable<Row>({ load, empty, ...table }: PagedProps<Row>) {
  const { revision } = useDashboard();
  const [wanted, setWanted] = useState(0);

  /** One row more than is shown tells whether a page follows. A page that has emptied gives way to the one before. */
  async function loadPage(offset: number) {
    const rows = await load({ offset, limit: PAGE_ROWS + 1 });
    if (!rows.length && offset) return loadPage(offset - PAGE_ROWS);
    return { offset, rows: rows.slice(0, PAGE_ROWS), hasMore: rows.length > PAGE_ROWS };
  }

  const page = useLoaded(() => loadPage(wanted), [wanted, revision]);
  if (!page.value) return <Progress of={page} />;
  const { offset, rows, hasMore } = page.value;
  function turnTo(next: number) {
    setWanted(next);
    page.retry();
  }

  return (
    <div className="ga-dash-list" aria-busy={page.isLoading}>
      <Progress of={page} />
      {rows.length ? <Table {...table} rows={rows} /> : <p className="ga-dash-empty">{empty}</p>}
      {(hasMore || offset > 0) && (
        <div className="ga-dash-row ga-dash-pager">
          <span className="ga-dash-note" role="status">
            Rows {numberText(offset + 1)} to {numberText(offset + rows.length)}
          </span>
          <Button isIdle={!offset} onClick={() => turnTo(offset - PAGE_ROWS)}>
            Previous
          </Button>
          <Button isIdle={!hasMore} onClick={() => turnTo(offset + PAGE_ROWS)}>
            Next
          </Button>
        </div>
      )}
    </div>
  );
}
