// Package command declares each thing the user can ask for once, with its label,
// help and keys. Menus and the one key router are both made from that list.
package command
