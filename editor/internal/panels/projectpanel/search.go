package projectpanel

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/projectindex"
)

func wordsOf(query string) []string { return strings.Fields(strings.ToLower(query)) }

func hasAll(text string, words []string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// A match says where a file has the words of a search. The least is the best.
type match uint8

const (
	wholeName match = iota
	inName
	inPath
	inDetails // the description, the tags or the name of its mark
	noMatch
)

func matchOf(f *projectindex.File, words []string) match {
	name := path.Base(f.Name)
	stem, _, _ := strings.Cut(name, ".")
	switch {
	case strings.EqualFold(stem, strings.Join(words, " ")):
		return wholeName
	case hasAll(name, words):
		return inName
	case hasAll(f.Name, words):
		return inPath
	case hasAll(f.Name+" "+f.Description+" "+f.Tags+" "+markOf(f), words):
		return inDetails
	}
	return noMatch
}

// resultsOf lists the files that match under one row for each folder, folded or not. The best match comes first.
func resultsOf(listing *projectindex.Listing, words []string) (items []item) {
	var files []*projectindex.File
	matches := map[*projectindex.File]match{}
	for _, f := range listing.Files {
		if m := matchOf(f, words); m != noMatch {
			files = append(files, f)
			matches[f] = m
		}
	}
	slices.SortStableFunc(files, func(a, b *projectindex.File) int {
		return cmp.Or(cmp.Compare(matches[a], matches[b]), cmp.Compare(a.Kind, b.Kind))
	})
	var order []string
	folders := map[string][]item{}
	for _, f := range files {
		name := path.Dir(f.Name)
		if folders[name] == nil {
			order = append(order, name)
			folders[name] = []item{{name: name, path: filepath.Join(listing.Root, filepath.FromSlash(name)), found: true}}
		}
		folders[name] = append(folders[name], item{name: f.Name, path: f.Path, file: f})
		folders[name][0].count++
		if markOf(f) != "" {
			folders[name][0].faults++
		}
	}
	for _, name := range order {
		items = append(items, folders[name]...)
	}
	return items
}

func (p *Panel) search(query string) {
	p.query = query
	p.renamed = ""
	p.browser.scroll.ScrollToTop()
	p.list()
}

// openFirst acts as a click on the best match.
func (p *Panel) openFirst() {
	items := p.browser.items
	if at := slices.IndexFunc(items, func(it item) bool { return it.file != nil }); at >= 0 && len(wordsOf(p.query)) > 0 {
		p.tapped(&items[at])
	}
}

// followRename searches for a renamed file by its new name, if the search would otherwise lose it.
func (p *Panel) followRename(listing *projectindex.Listing) {
	at := slices.IndexFunc(listing.Files, func(f *projectindex.File) bool { return f.Name == p.renamed })
	if at < 0 {
		return
	}
	p.renamed = ""
	if f := listing.Files[at]; matchOf(f, wordsOf(p.query)) == noMatch {
		p.query = f.Label()
		p.searchField.SetText(p.query)
	}
}
