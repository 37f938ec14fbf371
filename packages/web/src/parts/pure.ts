import { same } from "@castlog/core";
import { Component, type ComponentChildren, type ComponentClass, h, type JSX } from "preact";

/** A component that is drawn again only when its props differ, as the many rows of a roster or a log should be. */
export function pure<Props extends object>(Draw: (props: Props) => JSX.Element): ComponentClass<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      return !same(this.props, next);
    }

    render(): ComponentChildren {
      return h(Draw, this.props);
    }
  };
}
