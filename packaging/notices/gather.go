package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.txt|\.md)?$`)
	fontName    = regexp.MustCompile(`(?i)\.[ot]tf$`)

	errNoLicence = errors.New("it has no licence file at its root")
)

// A notice is the terms that one of a module's files states.
type notice struct{ file, terms string }

func (n notice) write(out *strings.Builder, owner string) {
	rule := strings.Repeat("=", 78)
	fmt.Fprintf(out, "\n%s\n%s\n%s\n%s\n\n%s\n", rule, owner, n.file, rule, strings.Trim(strings.ReplaceAll(n.terms, "\r\n", "\n"), "\n"))
}

// noticesIn finds a module's licences at any depth, since copied code such as GLFW's keeps its own,
// and the terms of each font whose bytes are in the program.
func noticesIn(module fs.FS, program []byte) (found []notice, err error) {
	licensed := false
	err = fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		name := entry.Name()
		if name == "testdata" && entry.IsDir() {
			return fs.SkipDir
		}
		isFont := fontName.MatchString(name)
		if entry.IsDir() || !isFont && !licenceName.MatchString(name) {
			return nil
		}
		content, err := fs.ReadFile(module, path)
		if err != nil {
			return err
		}
		terms := string(content)
		if isFont {
			if !bytes.Contains(program, content) {
				return nil
			}
			terms, err = fontTerms(content)
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
		} else if path == name {
			licensed = true
		}
		if isFont || !slices.ContainsFunc(found, func(n notice) bool { return n.terms == terms }) {
			found = append(found, notice{path, terms})
		}
		return nil
	})
	if err == nil && !licensed {
		return nil, errNoLicence
	}
	return found, err
}

// fontTerms reads a font's own table of names, which for some is the only place that states them.
func fontTerms(content []byte) (string, error) {
	font, err := sfnt.Parse(content)
	if err != nil {
		return "", err
	}
	var terms []string
	for _, id := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
		if text, err := font.Name(nil, id); err == nil && text != "" {
			terms = append(terms, text)
		}
	}
	if len(terms) == 0 {
		return "", errors.New("the font states no terms")
	}
	return strings.Join(terms, "\n\n"), nil
}
