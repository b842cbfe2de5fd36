import { sql, TableNode } from 'kysely';
import { hasTable } from './migrate.js';
import type { Database, OpenDatabase } from './schema.js';
import type { KyselyInstance } from './setting.js';

/** The schema that `withSchema` has given an instance. It shows in any query that is built. */
function schemaOf(site: Database): string | undefined {
  const [from] = site.selectFrom('arcade_rules').toOperationNode().from?.froms ?? [];
  return from && TableNode.is(from) ? from.table.schema?.name : undefined;
}

/** Whether a contest began under release 0.2, which kept its data outside the site's schema. */
async function beganOutside(outside: OpenDatabase, contest: string): Promise<boolean> {
  const has = (table: string) => hasTable(outside, table).catch(() => false);
  if (!(await has('arcade_attempts'))) return false;
  const first = await outside.db
    .selectFrom('arcade_attempts')
    .selectAll()
    .where('contest', '=', contest)
    .limit(1)
    .executeTakeFirst();
  if (!(await has('arcade_rules'))) return !!first;
  const stored = await outside.db
    .selectFrom('arcade_rules')
    .select('rules')
    .where((is) => is.and({ contest, version: 1 }))
    .executeTakeFirst();
  return stored ? !('options' in JSON.parse(stored.rules)) : !!first;
}

/** A site's Kysely instance with its schema, but no other plugin: one for camel case would rename columns. */
export async function adoptInstance(
  instance: KyselyInstance,
  contest: string,
): Promise<OpenDatabase> {
  const site = instance as Database;
  const db = site.withoutPlugins();
  const dialect = sql`${0}`.compile(db).sql === '$1' ? 'postgres' : 'sqlite';
  // Erased rows are overwritten, as in a file that the kit opens itself.
  if (dialect === 'sqlite') await sql`pragma secure_delete = on`.execute(db);
  const schema = dialect === 'postgres' ? schemaOf(site) : undefined;
  if (schema === undefined || (await beganOutside({ db, dialect }, contest))) {
    return { db, dialect };
  }
  return { db: db.withSchema(schema), dialect, schema };
}
