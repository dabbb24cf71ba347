import { sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { addMinutes } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { sha256 } from '../../records/files';
import { readGroupAt } from '../access-groups/queries';

type Stored = Pick<User, 'id' | 'username' | 'firstName' | 'lastName' | 'email' | 'roleId'> & {
  tokenHash: string;
  lastUsedAt: string;
  groupVersion: number;
};

/** A session has ended unless it was used and created after these. */
export function cutoffs(now: string, settings: Settings) {
  return {
    used: addMinutes(now, -settings.SESSION_IDLE_MINUTES),
    created: addMinutes(now, -60 * settings.SESSION_MAX_HOURS),
  };
}

/** By token, those that are live. Every call asks this, so it is one query. */
export async function readLiveSessions(db: Db, settings: Settings, now: string, tokens: string[]) {
  const after = cutoffs(now, settings);
  const byHash = new Map(tokens.map((token) => [sha256(token), token]));
  const { rows } =
    await sql<Stored>`select token_hash, last_used_at, access_groups.version as group_version,
      users.id, username, first_name, last_name, email, access_group_id as role_id
    from sessions join users on users.id = user_id join access_groups on access_groups.id = access_group_id
    where token_hash in (${sql.join([...byHash.keys()])}) and users.active and access_groups.active
      and last_used_at > ${after.used} and sessions.created_at > ${after.created}`.execute(db);
  const live = new Map<string | undefined, { user: User; lastUsedAt: string }>();
  for (const { tokenHash, lastUsedAt, groupVersion, ...person } of rows) {
    const group = await readGroupAt(db, person.roleId, groupVersion);
    live.set(byHash.get(tokenHash), {
      lastUsedAt,
      user: { ...group, ...person, role: group.name },
    });
  }
  return live;
}
