// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { expect, test } from "vitest";
import { privateMembersOf } from "../common/private-members.js";

/** From text, so that no compiler rewrites the class. */
const inspect = (source: string) => privateMembersOf(new Function(`return ${source}`)());

test.each([
  ["class { #id; get id() { return this.#id } }", "#id", "value"],
  ["class { #id; is() { return this ?. #id } }", "#id", "value"],
  ["class { #größe; size() { return `${this.#größe} cm` } }", "#größe", "value"],
  ["class { get #id() {} is() { return this.#id } }", "#id", "value"],
  ["class { #shout() {} #id; say() { this.#shout(this.#id) } }", "#shout", "value"],
  ["class { #shout() {} say() { this.#shout() } }", "#shout", "call"],
  ["class { async *#rows() {} }", "#rows", "none"],
  ["class { #brand; static is(x) { return #brand in x } }", "#brand", "none"],
  ["class { static #count; #id; static next() { this.#count++ } }", "#id", "none"],
  ["class { #id; /* this.#id */ text = 'this.#id' }", "#id", "none"],
  ["class { static; #id }", "#id", "none"],
  ["class { a = Math.static\n #id }", "#id", "none"],
  ["class { static async\n #id }", "#id", "none"],
  ["class extends Object.assign(class {}, { a: 1 }) { #id }", "#id", "none"],
  ["class { m() { return __privateGet(this, _id) } }", undefined, "value"],
  ["class { m() { __privateSet(this, _id, 1) } }", undefined, "value"],
  ["class { constructor() { __privateAdd(this, _id) } }", undefined, "none"],
  ["class { m() { return __classPrivateFieldGet(this, _id, 'f') } }", undefined, "value"],
  ["class { m() { (0, tslib.__classPrivateFieldSet)(this, _id, 1, 'f') } }", undefined, "value"],
  ["function Old() { _classPrivateFieldInitSpec(this, _id, 1) }", undefined, "none"],
  ["class { m() { return _class_private_field_get(this, _id) } }", undefined, "value"],
])("%j has the private member %s, whose use is %s", (source, name, use) => {
  expect(inspect(source)).toEqual({ name, use });
});

test.each([
  "Map",
  "function Old() { this.color = '#fff' }",
  "class { static #count = 0; static next() { return this.#count++ } }",
  "class { static async *#rows() {} static get #size() {} }",
  "class A { static #zero = 0; n = A.#zero; isA = #zero in A }",
  "class { Inner = class { #id; m() { return this.#id } } }",
  "class extends (class { #id }) {}",
  "class extends class { #id } {}",
  "class { m() { return '__privateGet(this, _id)' } }",
])("%j has none", (source) => {
  expect(inspect(source)).toBeUndefined();
});

// Misreading any of these would either find `#no` or lose count of the braces, and so miss `#id`.
test.each([
  "// } #no this.#no\n",
  "/* } #no\n this.#no */",
  String.raw`"\" } #no" + '\' } #no' + "\\"`,
  "`} #no ${{ a: `} #no ${'}'}` }.a} \\` \\${ $ } #no`",
  "`${/} #no/.source}`",
  String.raw`x = /[/}] \/ } #no/g`,
  "return /} #no/",
  "x = [.../} #no/.exec(y)]",
  "if (f(x)) /} #no/.test(y)",
  "for await (x of y) /} #no/.test(x)",
  "for (x of /} #no/.exec(y));",
  "if (x) {} /} #no/.test(y)",
  ...["x", "é", "1.", "f(x)", "x[0]", "x++", "`a`", "x.return", "x.if(y)", "of"].map(
    (operand) => `if (${operand} / 2) { y = 1 / 2 }`,
  ),
])("%j is told apart from the members", (code) => {
  expect(inspect(`class { async m() { ${code} } }`)).toBeUndefined();
  expect(inspect(`class { async m() { ${code} } #id }`)).toEqual({ name: "#id", use: "none" });
});
