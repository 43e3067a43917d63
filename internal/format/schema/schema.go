package schema

import (
	"encoding/json"
	"fmt"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A schema is the part of JSON Schema draft-07 that the effect file needs.
type schema struct {
	Draft       string          `json:"$schema,omitempty"`
	Ref         string          `json:"$ref,omitempty"`
	Description string          `json:"description,omitempty"`
	Default     json.RawMessage `json:"default,omitempty"`
	Type        string          `json:"type,omitempty"`
	// Enum holds words or numbers.
	Enum  []any     `json:"enum,omitempty"`
	AllOf []*schema `json:"allOf,omitempty"`
	AnyOf []*schema `json:"anyOf,omitempty"`
	Not   *schema   `json:"not,omitempty"`
	If    *schema   `json:"if,omitempty"`
	Then  *schema   `json:"then,omitempty"`
	Else  *schema   `json:"else,omitempty"`

	Minimum          *float64 `json:"minimum,omitempty"`
	ExclusiveMinimum *float64 `json:"exclusiveMinimum,omitempty"`
	Maximum          *float64 `json:"maximum,omitempty"`
	Pattern          string   `json:"pattern,omitempty"`

	// Items is one schema for all the items, or a list with one for each.
	Items    any `json:"items,omitempty"`
	MinItems int `json:"minItems,omitempty"`
	MaxItems int `json:"maxItems,omitempty"`

	Properties           properties          `json:"properties,omitempty"`
	PatternProperties    properties          `json:"patternProperties,omitempty"`
	AdditionalProperties *bool               `json:"additionalProperties,omitempty"`
	Required             []string            `json:"required,omitempty"`
	Dependencies         map[string][]string `json:"dependencies,omitempty"`

	Definitions properties `json:"definitions,omitempty"`
}

type properties map[string]*schema

// Schema gives the JSON Schema (draft-07) of an effect file, as the editor spells it. It cannot say
// what holds between settings, such as that a parameter exists.
func Schema() ([]byte, error) {
	d := &definitions{named: properties{}}
	file := d.section(root())
	file.Draft = "http://json-schema.org/draft-07/schema#"
	file.Description = "A particle effect for fxeditor."
	file.Properties["version"] = &schema{Description: versionHelp, Default: asJSON(fmt.Sprint(effect.Version)), Enum: []any{effect.Version}}
	file.Definitions = d.named
	text, err := json.MarshalIndent(file, "", "  ")
	return append(text, '\n'), err
}

const versionHelp = "The file's format. A file from a newer fxeditor is refused."

func (d *definitions) section(k key) *schema {
	section := object(properties{})
	section.PatternProperties = properties{"^x-": {Description: "A place for an anchor that belongs to no setting."}}
	for _, field := range k.fields() {
		section.Properties[field.Key] = d.setting(field)
		if field.required() {
			section.Required = append(section.Required, field.Key)
		}
	}
	return section
}

func (d *definitions) setting(k key) (s *schema) {
	switch {
	case k.path == rowsPath:
		s = d.rows(k)
	case k.Kind == decl.Section:
		s = d.section(k)
	case k.Kind == decl.List:
		s = listOf(d.section(k), int(k.Max))
	default:
		s = k.valueType().schema(d, k)
	}
	if k.optional() {
		s = anyOf(s, &schema{Type: "null"})
	} else if s.Ref != "" {
		// Draft-07 ignores whatever stands beside a $ref.
		s = &schema{AllOf: []*schema{s}}
	}
	s.Description = k.description()
	s.Default = asJSON(k.defaultText())
	return s
}

// description is what an editor shows over a key.
func (k key) description() string {
	lines := []string{k.Help}
	for _, fact := range [][2]string{{"Unit", k.Unit}, {"Range", k.bounds()}, {"Default", k.defaultText()}, {"Only if", k.When()}} {
		if fact[1] != "" {
			lines = append(lines, fact[0]+": "+strings.ReplaceAll(fact[1], "`", ""))
		}
	}
	return strings.Join(lines, "\n")
}

// asJSON respells a value that package effect has written.
func asJSON(text string) json.RawMessage {
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil || value == nil {
		return nil
	}
	respelt, _ := json.Marshal(value) // Its maps have only words for keys.
	return respelt
}

func anyOf(forms ...*schema) *schema {
	if len(forms) == 1 {
		return forms[0]
	}
	return &schema{AnyOf: forms}
}

func object(fields properties, required ...string) *schema {
	return &schema{Type: "object", Properties: fields, Required: required, AdditionalProperties: new(false)}
}

func listOf(item *schema, most int) *schema {
	return &schema{Type: "array", Items: item, MaxItems: most}
}

// tuple gives a list of these items, of which the first few must be there.
func tuple(least int, items ...*schema) *schema {
	return &schema{Type: "array", Items: items, MinItems: least, MaxItems: len(items)}
}

func words(all ...string) *schema {
	s := &schema{Type: "string"}
	for _, word := range all {
		s.Enum = append(s.Enum, word)
	}
	return s
}

func between(least, most float64) *schema {
	return &schema{Type: "number", Minimum: &least, Maximum: &most}
}

func described(s *schema, description string) *schema {
	s.Description = description
	return s
}
