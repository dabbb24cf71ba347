import icon from '../../../resources/icon.svg';
import { API_ROOT } from '../../contract/core/route';
import { logoApi } from '../../contract/settings';

export const Logo = ({ size }: { size: number }) => (
  <img src={icon} width={size} height={size} alt="" />
);

/** The checksum in its address makes a new logo show at once. */
export function DistrictLogo({ checksum, height }: { checksum: string; height: number }) {
  const style = { maxWidth: 4 * height, objectFit: 'contain', flex: 'none' } as const;
  return (
    <img
      src={`${API_ROOT}${logoApi.get.path}?${checksum}`}
      height={height}
      style={style}
      alt="The district's logo"
    />
  );
}
