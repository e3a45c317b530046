"use client";

import { useEffect } from "react";

/**
 * A browser that translates the page swaps each text node for a `<font>`. React goes on using the
 * text node: it throws when it removes that or inserts before it, and its updates go unseen. So the
 * text node is put back whenever React touches it, and the browser translates it again.
 */
export function AllowTranslation() {
  useEffect(followTranslation, []);
  return null;
}

function followTranslation() {
  const translations = new WeakMap<Node, Element>();

  function restore(text: Node) {
    translations.get(text)?.replaceWith(text);
    translations.delete(text);
  }

  function follow(records: MutationRecord[]) {
    for (const { type, target, addedNodes, removedNodes, previousSibling } of records) {
      if (type === "characterData") restore(target);
      for (const text of removedNodes) {
        // The translation either replaces the text in one step, or is inserted before it first.
        const font = addedNodes[0] ?? previousSibling;
        if (!(text instanceof Text && font instanceof Element && font.tagName === "FONT")) continue;
        translations.set(text, font);
        observer.observe(text, { characterData: true });
      }
    }
  }

  const observer = new MutationObserver(follow);
  observer.observe(document.body, { childList: true, subtree: true });

  /** Whether `node` is a child of `parent`, once it is restored if it was translated. */
  function isRestoredIn(parent: Node, node: Node) {
    if (node.parentNode === parent) return true;
    follow(observer.takeRecords());
    restore(node);
    return node.parentNode === parent;
  }

  const removeChild = Reflect.get(Node.prototype, "removeChild");
  const insertBefore = Reflect.get(Node.prototype, "insertBefore");
  Node.prototype.removeChild = function <Child extends Node>(child: Child) {
    if (!(child instanceof Text) || isRestoredIn(this, child)) removeChild.call(this, child);
    return child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null) {
    insertBefore.call(this, child, next instanceof Text && !isRestoredIn(this, next) ? null : next);
    return child;
  };

  return () => {
    observer.disconnect();
    Object.assign(Node.prototype, { removeChild, insertBefore });
  };
}
