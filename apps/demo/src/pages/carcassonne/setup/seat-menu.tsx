import { Select } from "../../../ui/fields";
import { SEATS, type Seat, USUAL_SEATS } from "../seats";

interface Props {
  readonly label: string;
  readonly value: string;
  onChange(seat: Seat): void;
  /** Offers every bot, and not just the usual ones and the one that is chosen. */
  readonly isFull?: boolean;
  readonly bare?: boolean;
}

export function SeatMenu({ isFull, onChange, ...field }: Props) {
  const offered = Object.entries(SEATS).filter(
    ([seat]) => isFull || seat === field.value || USUAL_SEATS.includes(seat as Seat),
  );
  return (
    <Select
      {...field}
      options={Object.fromEntries(offered)}
      onChange={(seat) => onChange(seat as Seat)}
    />
  );
}
