/** The floor that the API is measured against: a Next route that does nothing. */
export function POST() {
  return Response.json({});
}

export const GET = POST;
