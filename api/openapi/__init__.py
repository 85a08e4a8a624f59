"""The OpenAPI 3.1 document, made from what each endpoint declares and from the games' own structs."""
