import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

export interface GateControl {
  open: boolean;
  toggle(): void;
}

export const GatesContext = createContext<GateControl>({ open: false, toggle() {} });

export const useGates = (): GateControl => useContext(GatesContext);

/** Stands where content would be while the gates are shut. */
export function BehindGates({ what }: { what: string }): JSX.Element | null {
  const { open, toggle } = useGates();
  return open ? null : (
    <div class="behind-gates">
      <span>{what} stay on the server until you open the gates.</span>
      <button type="button" onClick={toggle}>
        Open the gates <kbd>g</kbd>
      </button>
    </div>
  );
}
