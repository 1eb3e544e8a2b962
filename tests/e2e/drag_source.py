"""Usage: drag_source.py PATH. A window to drag a path from; prints each stage of the drag."""

import sys

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402


def on_action(drag, _):
    if drag.get_selected_action():
        print("accepted", flush=True)


def on_begin(_, drag):
    drag.connect("notify::selected-action", on_action)
    print("began", flush=True)


uris = GLib.Bytes(Gio.File.new_for_path(sys.argv[1]).get_uri().encode() + b"\r\n")
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
source.connect("drag-begin", on_begin)
motion = Gtk.EventControllerMotion()
motion.connect("enter", lambda *_: print("entered", flush=True))
label = Gtk.Label(label=sys.argv[1], width_request=300, height_request=300)
label.add_controller(source)
label.add_controller(motion)
Gtk.Window(title="Drag Source", child=label).present()
GLib.MainLoop().run()
