'use client';
import { Component, type ReactNode } from 'react';

interface Props {
  /** The error that the game shows. Once it is cleared, the parts get another try. */
  error: string | undefined;
  onError(error: unknown): void;
  children: ReactNode;
}

/** Keeps an error in a part or a site's screen from unmounting the page. */
export class Boundary extends Component<Props, { failed?: boolean }> {
  state: { failed?: boolean } = {};

  static getDerivedStateFromError() {
    return { failed: true };
  }

  componentDidCatch(error: unknown) {
    this.props.onError(error);
  }

  componentDidUpdate(before: Props) {
    if (before.error !== undefined && this.props.error === undefined) {
      this.setState({ failed: false });
    }
  }

  render() {
    return this.state.failed ? null : this.props.children;
  }
}
