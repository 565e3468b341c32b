import { Plus, Trash2 } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { useFieldArray, useFormContext } from "react-hook-form";
import { Button, IconButton } from "../ui/button.tsx";
import { Group } from "../ui/fields.tsx";
import { GroupFault } from "./inputs.tsx";

export interface ItemProps {
  path: string;
  /** As it was when it came into the list, which is enough to tell its kind. */
  item: object;
}

interface ListInputProps {
  name: string;
  legend: string;
  noun: string;
  most?: number;
  Item: ComponentType<ItemProps>;
  /** A button's label, and the item that it adds. */
  additions: Record<string, object>;
}

export function ListInput({ name, legend, noun, most = Infinity, Item, additions }: ListInputProps): ReactNode {
  const { control } = useFormContext<Record<string, object[]>>();
  // The default name for the row's key is "id", which weapons, spells and stats have for themselves.
  const { fields, append, remove } = useFieldArray({ control, name, keyName: "row" });
  return (
    <Group legend={legend} className="grid-cols-1">
      {fields.map(({ row, ...item }, index) => (
        <div
          key={row}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          className="flex items-start gap-1 rounded-xl bg-raised/50 py-2 pl-2"
        >
          <div className="min-w-0 flex-1">
            <Item path={`${name}.${index}`} item={item} />
            <GroupFault name={`${name}.${index}`} />
          </div>
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={Trash2}
            className="mt-6"
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <GroupFault name={name} />
      <div className={`flex flex-wrap gap-2 text-sm ${fields.length >= most ? "hidden" : ""}`}>
        {Object.entries(additions).map(([label, item]) => (
          <Button key={label} icon={Plus} onClick={() => append(structuredClone(item))}>
            {label}
          </Button>
        ))}
      </div>
    </Group>
  );
}
