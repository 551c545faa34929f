import { StreamableFile } from '@nestjs/common';
import { ApiResponse } from '@nestjs/swagger';

const TYPE = 'image/svg+xml';

export const PICTURE_CONTENT = {
  [TYPE]: { schema: { type: 'string' }, example: '<svg xmlns="http://www.w3.org/2000/svg"></svg>' },
};

export const ReturnsPicture = ApiResponse({ status: 200, description: 'Done.', content: PICTURE_CONTENT });

export function picture(svg: string): StreamableFile {
  const bytes = Buffer.from(svg);
  return new StreamableFile(bytes, { type: `${TYPE}; charset=utf-8`, length: bytes.length });
}
