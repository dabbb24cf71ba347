import {
  CamelCasePlugin,
  type DefaultQueryCompiler,
  type Dialect,
  type IdentifierNode,
  Kysely,
  type PluginTransformQueryArgs,
  type PluginTransformResultArgs,
} from 'kysely';
import type { Db } from './tables';

/**
 * Names are camelCase in code and snake_case in the database. The stock plugin copies each query's
 * whole tree to rename them, which costs more than most queries take to run, so here they are
 * renamed as the SQL is written.
 */
class Names extends CamelCasePlugin {
  override transformQuery = ({ node }: PluginTransformQueryArgs) => node;
  /** Wide rows that are copied from one blank keep a shape that the engine reads and spreads fast. */
  override transformResult({ result }: PluginTransformResultArgs) {
    const keys = Object.keys(result.rows[0] ?? {}).map(
      (key) => [key, this.camelCase(key)] as const,
    );
    const blank = Object.fromEntries(keys.map(([, name]) => [name, null]));
    const rows = result.rows.map((stored) => {
      const row: Record<string, unknown> = { ...blank };
      for (const [key, name] of keys) row[name] = stored[key];
      return row;
    });
    return Promise.resolve({ ...result, rows });
  }
  stored = (name: string) => this.snakeCase(name);
}

export function connectKysely(dialect: Dialect, Compiler: typeof DefaultQueryCompiler): Db {
  const names = new Names();
  class RenamingCompiler extends Compiler {
    protected override compileUnwrappedIdentifier(node: IdentifierNode): void {
      super.compileUnwrappedIdentifier({ kind: node.kind, name: names.stored(node.name) });
    }
  }
  dialect.createQueryCompiler = () => new RenamingCompiler();
  return new Kysely({ dialect, plugins: [names] });
}
