export function Hammer() {
  return (
    <svg class="hammer" viewBox="0 0 16 16" role="img" aria-label="Has the hammer">
      <path d="M6.5 1 15 6.5l-2 3L9.7 7.4 4.5 15 2 13.4l5.2-7.7L4.5 4z" />
    </svg>
  );
}
