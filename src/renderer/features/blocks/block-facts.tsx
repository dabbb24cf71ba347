import { Anchor, Badge } from '@mantine/core';
import { Link } from 'react-router';
import type { Block, BlockRow } from '../../../contract/blocks';
import { count } from '../../../domain/text';
import { formatAcres } from '../../../domain/units';
import { useSettings } from '../../api/session';
import { AnswerList } from '../../ui/dynamic/answer-list';
import { Facts, RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { ApprovalBadge, InactiveBadge, PlanBadge, RequestBadge } from '../../ui/status';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { useWorkFacts } from '../operations/site-work';

const MOST_RELATED = 8;

export const associatedSites = ({
  sitesInside,
  omittedSiteIds,
}: Pick<Block, 'sitesInside' | 'omittedSiteIds'>) =>
  sitesInside.filter(({ id }) => !omittedSiteIds.includes(id));

export function BlockBadges({ block }: { block: BlockRow }) {
  return (
    <>
      {!block.active && <InactiveBadge />}
      {useSettings().SITE_WORKFLOW && <ApprovalBadge status={block.approval} />}
      {block.requestStatus === 'pending' && (
        <Badge color="yellow" flex="none">
          Request pending
        </Badge>
      )}
      {block.requestStatus === 'approved' && (
        <Badge color="green" flex="none">
          Request approved
        </Badge>
      )}
      {block.planned && (
        <Badge color="blue" flex="none">
          Planned
        </Badge>
      )}
    </>
  );
}

export function BlockFacts({ block }: { block: Block }) {
  const [{ date }, { SITE_WORKFLOW, HIERARCHICAL_SITE_WORKFLOW }] = [useDates(), useSettings()];
  const words = useWords();
  const decision =
    block.decidedAt &&
    `${block.decidedBy}, ${date(block.decidedAt)}\n${block.decisionReason}`.trim();
  return (
    <Facts
      items={{
        ID: block.id,
        Area: formatAcres(block.acres),
        Type: [block.siteType, block.siteSubType].filter(Boolean).join(' · '),
        Zone: block.zone,
        'Sub zone': block.subZone,
        ...useWorkFacts(block.id),
        'Parent block': block.parentId && (
          <Anchor component={Link} to={paths.site(block.parentId)}>
            {block.parentName}
          </Anchor>
        ),
        Customer: block.customer,
        'Alert message': block.alertMessage,
        Comments: block.comments,
        Associated: words(count(associatedSites(block).length, 'site')),
        'To be decided by': HIERARCHICAL_SITE_WORKFLOW && block.approver,
        Created: `${block.createdBy}, ${date(block.createdAt)}`,
        [block.approval === 'rejected' ? 'Rejected' : 'Approved']: SITE_WORKFLOW && decision,
      }}
    />
  );
}

/** With `whole`, as beside the form that lists the sites, every other record is shown. */
export function BlockRelations({ block, whole = false }: { block: Block; whole?: boolean }) {
  const { date } = useDates();
  const some = <T,>(records: T[]) => (whole ? records : records.slice(0, MOST_RELATED));
  const none = (text: string) => (whole ? text : undefined);
  return (
    <>
      <AnswerList title="Answers" answers={whole ? [] : block.answerTexts} />
      <Section title="Treatment plan requests" empty={none('Treatment has not been requested.')}>
        {some(block.requests).map(({ id, requestedAt, requestedBy, status }) => (
          <RelatedRow
            key={id}
            name={`${date(requestedAt)} · ${requestedBy}`}
            to={paths.request(id)}
          >
            <RequestBadge status={status} />
          </RelatedRow>
        ))}
      </Section>
      <Section title="Treatment plans" empty={none('It has not been in a plan.')}>
        {some(block.plans).map(({ id, name, status }) => (
          <RelatedRow key={id} name={name} to={paths.plan(id)}>
            <PlanBadge status={status} />
          </RelatedRow>
        ))}
      </Section>
      <Section title="Child blocks">
        {some(block.children).map(({ id, name, acres }) => (
          <RelatedRow key={id} name={name} to={paths.site(id)}>
            {formatAcres(acres)}
          </RelatedRow>
        ))}
      </Section>
      <Section title="Linked routes">
        {some(block.routes).map(({ id, name }) => (
          <RelatedRow key={id} name={name} to={paths.site(id)} />
        ))}
      </Section>
      <Section title="Associated sites">
        {(whole ? [] : some(associatedSites(block))).map(({ id, name, siteType }) => (
          <RelatedRow key={id} name={name}>
            {siteType}
          </RelatedRow>
        ))}
      </Section>
    </>
  );
}
