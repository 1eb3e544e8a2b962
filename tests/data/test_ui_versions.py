#!/usr/bin/env python3
"""Holds the .ui files to the oldest GTK and libadwaita, as the version pins do for C."""

import os
from pathlib import Path
from xml.etree import ElementTree

from harness import ROOT, assert_same, main

CORE = "{http://www.gtk.org/introspection/core/1.0}"
GLIB = "{http://www.gtk.org/introspection/glib/1.0}"
OLDEST = {"Gtk-4.0": (4, 6), "Adw-1": (1, 1)}


class Libraries:
    """The types of the installed libraries, from their introspection files."""

    def __init__(self, oldest):
        self.types = {}
        self.too_new = set()
        for library, version in oldest.items():
            gir = ElementTree.parse(Path(os.environ["GIR_DIR"], library + ".gir"))
            for node in gir.iter():
                if tuple(map(int, node.get("version", "0").split(".")[:2])) > version:
                    self.too_new.add(node)
                if node.get(GLIB + "type-name"):
                    self.types[node.get(GLIB + "type-name")] = node

    def find_type(self, name, seen_from):
        prefix = "" if "." in name else seen_from.get(GLIB + "type-name")[:3]
        return self.types.get(prefix + name.replace(".", ""))

    def lineage(self, node):
        while node is not None:
            yield node
            for interface in node.findall(CORE + "implements"):
                yield from self.lineage(self.find_type(interface.get("name"), node))
            node = self.find_type(node.get("parent", ""), node)

    def definitions(self, type_name, use):
        """What a <property> or <signal> relies on: the member, and a value from an enumeration."""
        tag = (GLIB if use.tag == "signal" else CORE) + use.tag
        name = use.get("name").split("::")[0].replace("_", "-")
        for owner in self.lineage(self.types.get(type_name)):
            for member in owner.findall(f"{tag}[@name='{name}']"):
                yield member
                for value_type in member.findall(CORE + "type"):
                    for values in self.lineage(self.find_type(value_type.get("name"), owner)):
                        yield from (v for v in values if v.get(GLIB + "nick", "?") == use.text)

    def find_too_new(self, interface):
        for node in interface.findall(".//object") + interface.findall("template"):
            name = node.get("parent") or node.get("class")
            known = name in self.types or name.startswith("Rl")
            if not known or self.types.get(name) in self.too_new:
                yield name
            for use in node.findall("property") + node.findall("signal"):
                if self.too_new.intersection(self.definitions(name, use)):
                    yield f"{name}:{use.get('name')}"


def test_nothing_is_newer_than_the_oldest_libraries():
    libraries = Libraries(OLDEST)
    files = sorted((ROOT / "ui").rglob("*.ui"))
    assert files
    found = [(f.name, use) for f in files for use in libraries.find_too_new(ElementTree.parse(f))]
    assert_same(found, [])


def test_newer_classes_and_inherited_properties_are_noticed():
    interface = ElementTree.fromstring("""
        <interface>
          <object class="GtkLabel">
            <property name="wrap">true</property>
            <property name="natural-wrap-mode">none</property>
          </object>
          <template class="RlOwn" parent="AdwApplicationWindow">
            <property name="titlebar"><object class="AdwUnheardOf"/></property>
          </template>
        </interface>""")
    assert_same(
        list(Libraries({"Gtk-4.0": (4, 4), "Adw-1": (1, 0)}).find_too_new(interface)),
        ["GtkLabel:natural-wrap-mode", "AdwUnheardOf", "AdwApplicationWindow:titlebar"],
    )


main(globals())
