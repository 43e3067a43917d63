// Package utf8text turns the bytes of a text file into UTF-8. Every reader of text calls [Decode] or
// [DecodeAs], once it knows that the file is text.
package utf8text
