package tscn

import "fmt"

// A Kind is a form of value.
type Kind uint8

// The forms.
const (
	// Word is a bare name, such as true or null.
	Word Kind = iota
	Number
	String
	// Call is a constructor, such as Vector2(1, 2).
	Call
	Array
	// Dictionary has its keys and values in turn.
	Dictionary
)

// A Value is what follows an equals sign.
type Value struct {
	Kind Kind
	// Text is a word, a string's content, a number as it was written, or a constructor's name.
	Text   string
	Number float64
	Items  []Value
}

// An Entry is a key with its value.
type Entry struct {
	Key   string
	Value Value
	Line  int
}

// A Section is a heading in square brackets, and the entries under it.
type Section struct {
	Tag                 string
	Line                int
	Attributes, Entries []Entry
}

// Attribute gives a value in the heading, or the zero Value.
func (s *Section) Attribute(key string) Value {
	for _, attribute := range s.Attributes {
		if attribute.Key == key {
			return attribute.Value
		}
	}
	return Value{}
}

// A SyntaxError is text that Godot would not read.
type SyntaxError struct {
	Line         int
	Key, Message string
}

func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }
