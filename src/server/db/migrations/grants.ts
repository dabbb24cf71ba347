export const ALL = 'list add edit delete csv pdf status';
export const READ = 'list csv pdf';

/** Gives rights, by module and then by built-in group, to those groups that the district still has. */
export function grant(rights: Record<string, Record<number, string>>): string {
  const rows = Object.entries(rights).flatMap(([module, groups]) =>
    Object.entries(groups).flatMap(([group, names]) =>
      names.split(' ').map((name) => `(${group}, '${module}', '${name}')`),
    ),
  );
  return `insert into access_group_rights (access_group_id, module, right_name)
    select * from (values ${rows.join(', ')}) as granted
    where column1 in (select id from access_groups)`;
}
