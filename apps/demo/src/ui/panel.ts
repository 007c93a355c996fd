import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** On an upright screen the stage's panel is a sheet, which is closed at first. */
export const PanelState = createContext({ isOpen: false, setOpen(_isOpen: boolean) {} });

/** For a view that has reason to open or close the sheet. Beside the board, the panel always shows. */
export const usePanel = () => useContext(PanelState);
