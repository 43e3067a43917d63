// Package randomeffect generates valid effects for property tests. It works from the declarations, so a new
// setting is covered as soon as it is declared; only a new type of value needs a case here.
package randomeffect
