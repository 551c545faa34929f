/** A DTO's fields without its class, which only carries decorators. */
export type Plain<T> = { [Field in keyof T]: Plain<T[Field]> };
