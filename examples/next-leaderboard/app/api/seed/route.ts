import { issueSeed } from '../../../contest/records';

export function POST() {
  return Response.json({ seed: issueSeed() });
}
