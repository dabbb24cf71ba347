import { Button, CloseButton, FileButton, Group, Image, Text } from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useVisit } from './visit';

const LONGEST_SIDE = 2000;

export interface Photo {
  blob: Blob;
  url: string;
}

/** Redrawn as a modest JPEG, so that it is quick to send and whatever the phone shot can be read. */
async function shrink(file: File): Promise<Photo> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  // A JPEG has no transparency, and would show black there.
  if (pen) Object.assign(pen, { fillStyle: 'white' }).fillRect(0, 0, width, height);
  pen?.drawImage(picture, 0, 0, width, height);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', 0.85));
  if (!blob) throw new Error('The picture cannot be redrawn.');
  return { blob, url: URL.createObjectURL(blob) };
}

interface Props {
  room: number;
  onPick: (photos: Photo[]) => unknown;
}

export function PhotoPicker({ room, onPick }: Props) {
  const [{ words }, reset] = [useVisit(), useRef<() => void>(null)];
  const [unread, setUnread] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(false);
  async function take(files: File[]) {
    setBusy(true);
    const [photos, refused]: [Photo[], string[]] = [[], []];
    for (const file of files.slice(0, room))
      await shrink(file).then(
        (photo) => photos.push(photo),
        () => refused.push(file.name),
      );
    reset.current?.();
    setUnread(refused);
    await onPick(photos);
    setBusy(false);
  }
  return (
    <div>
      <FileButton
        multiple
        accept="image/*"
        resetRef={reset}
        inputProps={{ 'aria-label': words.photos }}
        onChange={(files) => void take(files)}
      >
        {(props) => (
          <Button
            {...props}
            variant="default"
            loading={isBusy}
            disabled={room < 1}
            leftSection={<IconCamera size={20} />}
          >
            {words.addPhotos}
          </Button>
        )}
      </FileButton>
      <Text size="xs" c="dimmed" mt={4}>
        {words.photoHint}
      </Text>
      {unread.length > 0 && (
        <Text c="var(--mantine-color-error)" role="alert">
          {words.noPicture} {unread.join(', ')}
        </Text>
      )}
    </div>
  );
}

export function Thumbnails({
  photos,
  onChange,
}: {
  photos: Photo[];
  onChange: (kept: Photo[]) => void;
}) {
  const { words } = useVisit();
  return (
    photos.length > 0 && (
      <Group gap="xs">
        {photos.map(({ url }, index) => (
          <Group key={url} gap={0} align="start">
            <Image src={url} alt={`${words.photos} ${index + 1}`} w={72} h={72} radius="sm" />
            <CloseButton
              aria-label={`${words.removePhoto} ${index + 1}`}
              onClick={() => onChange(photos.toSpliced(index, 1))}
            />
          </Group>
        ))}
      </Group>
    )
  );
}
