import {
  CamelCasePlugin,
  type DefaultQueryCompiler,
  type Dialect,
  type IdentifierNode,
  Kysely,
  type PluginTransformQueryArgs,
} from 'kysely';
import type { Db } from './tables';

/**
 * Names are camelCase in code and snake_case in the database. The stock plugin copies each query's
 * whole tree to rename them, which costs more than most queries take to run, so here they are
 * renamed as the SQL is written.
 */
class Names extends CamelCasePlugin {
  override transformQuery = ({ node }: PluginTransformQueryArgs) => node;
  stored = (name: string) => this.snakeCase(name);
}

export function connectKysely(dialect: Dialect, Compiler: typeof DefaultQueryCompiler): Db {
  const names = new Names({ maintainNestedObjectKeys: true });
  class RenamingCompiler extends Compiler {
    protected override compileUnwrappedIdentifier(node: IdentifierNode): void {
      super.compileUnwrappedIdentifier({ kind: node.kind, name: names.stored(node.name) });
    }
  }
  dialect.createQueryCompiler = () => new RenamingCompiler();
  return new Kysely({ dialect, plugins: [names] });
}
