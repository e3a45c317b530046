export type Row = Record<string, unknown>;

/** Postcode, its name, municipality code and name, longitude, latitude. */
const TOWNS = [
  ["1050", "København K", "0101", "København", 12.586, 55.68],
  ["3700", "Rønne", "0400", "Bornholm", 14.706, 55.101],
  ["4000", "Roskilde", "0265", "Roskilde", 12.08, 55.642],
  ["5000", "Odense C", "0461", "Odense", 10.388, 55.396],
  ["5970", "Ærøskøbing", "0492", "Ærø", 10.411, 54.888],
  ["6700", "Esbjerg", "0561", "Esbjerg", 8.452, 55.467],
  ["8000", "Aarhus C", "0751", "Aarhus", 10.204, 56.157],
  ["9000", "Aalborg", "0851", "Aalborg", 9.919, 57.048],
] as const;

const STREETS = ["Vestergade", "Søndergade", "Nørregade", "Østergade", "Åboulevarden", "Kirkevej"];
const HOUSES_PER_STREET = 25;

/** Real towns, with made-up houses in them. */
export const ADDRESSES = TOWNS.flatMap(([postnr, postnrnavn, kommunekode, , x, y], town) =>
  STREETS.flatMap((vejnavn, street) =>
    Array.from({ length: HOUSES_PER_STREET }, (_, house) => {
      const serial = (town * STREETS.length + street) * HOUSES_PER_STREET + house;
      const id = `0a3f50a0-0000-32b8-e044-${String(serial).padStart(12, "0")}`;
      const isFlat = house % 4 === 3;
      return {
        id,
        href: `/adresser/${id}`,
        vejnavn,
        husnr: String(house + 1),
        etage: isFlat ? "2" : null,
        dør: isFlat ? "tv" : null,
        postnr,
        postnrnavn,
        kommunekode,
        x: Number((x + house / 5000).toFixed(5)),
        y: Number((y + street / 1000).toFixed(5)),
        betegnelse: `${vejnavn} ${house + 1}${isFlat ? ", 2. tv" : ""}, ${postnr} ${postnrnavn}`,
      };
    }),
  ),
);

export type Address = (typeof ADDRESSES)[number];

/** A row with the id that its `href` ends in and the text that a search looks in. */
export interface Entry {
  id: string;
  text: string;
  lowerText: string;
  row: Row;
}

function collection<T extends Row>(path: string, rows: T[], label: (row: T) => [string, string]) {
  const entries = rows.map((row): Entry => {
    const [id, text] = label(row);
    const href = `/${path}/${encodeURIComponent(id)}`;
    return { id, text, lowerText: text.toLowerCase(), row: { ...row, href } };
  });
  return [path, entries] as const;
}

const AREAS = `kommuner regioner sogne retskredse politikredse opstillingskredse landsdele
  storkredse valglandsdele afstemningsomraader menighedsraadsafstemningsomraader
  supplerendebynavne supplerendebynavne2 ejerlav jordstykker matrikelnumre steder stednavne`;

export const COLLECTIONS = new Map([
  ...["adresser", "adgangsadresser"].map((path) =>
    collection(path, ADDRESSES, (row) => [row.id, row.betegnelse]),
  ),
  collection(
    "postnumre",
    TOWNS.map(([nr, navn]) => ({ nr, navn })),
    (row) => [row.nr, `${row.nr} ${row.navn}`],
  ),
  ...["vejnavne", "vejstykker", "navngivneveje"].map((path) =>
    collection(
      path,
      STREETS.map((navn) => ({ navn })),
      (row) => [row.navn, row.navn],
    ),
  ),
  ...AREAS.split(/\s+/).map((path) =>
    collection(
      path,
      TOWNS.map(([, , kode, navn]) => ({ kode, navn })),
      (row) => [row.kode, row.navn],
    ),
  ),
]);
