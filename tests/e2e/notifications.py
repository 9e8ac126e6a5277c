"""A desktop's notification service. Run as a program it serves; the functions look and click."""

import json
import subprocess

from gi.repository import Gio, GLib

NAME, PATH = "org.freedesktop.Notifications", "/org/freedesktop/Notifications"
METHODS = {
    "Notify": ("s u s s s as a{sv} i", "u"),
    "CloseNotification": ("u", ""),
    "List": ("", "s"),
    "Click": ("s", ""),
}


def call(window, method, *arguments):
    command = ["gdbus", "call", "--session", "-d", NAME, "-o", PATH, "-m", f"{NAME}.{method}"]
    reply = subprocess.check_output([*command, *arguments], env=window.environment, text=True)
    return GLib.Variant.parse(None, reply).unpack()


def notifications(window):
    """The titles that it has on show."""
    return json.loads(call(window, "List")[0]).get(str(window.process.pid), [])


def click_notification(window, title):
    call(window, "Click", json.dumps(title))


def describe():
    def arguments(types, direction):
        return "".join(f'<arg type="{type}" direction="{direction}"/>' for type in types.split())

    methods = "".join(
        f'<method name="{name}">{arguments(given, "in")}{arguments(returned, "out")}</method>'
        for name, (given, returned) in METHODS.items()
    )
    node = Gio.DBusNodeInfo.new_for_xml(
        f'<node><interface name="{NAME}">{methods}</interface></node>'
    )
    return node.interfaces[0]


def serve():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    shown = {}

    def ask_bus(method, types, *arguments):
        daemon = "org.freedesktop.DBus"
        given = GLib.Variant(types, arguments)
        return bus.call_sync(daemon, "/", daemon, method, given, None, 0, -1)[0]

    def answer(sender, method, arguments):
        if method == "Notify":
            number = arguments[1] or max(shown, default=0) + 1
            shown[number] = ask_bus("GetConnectionUnixProcessID", "(s)", sender), arguments[3]
            return GLib.Variant("(u)", [number])
        if method == "List":
            titles = {}
            for process, title in shown.values():
                titles.setdefault(process, []).append(title)
            return GLib.Variant("(s)", [json.dumps(titles)])
        if method == "Click":
            number = max(number for number in shown if shown[number][1] == arguments[0])
            clicked = GLib.Variant("(us)", [number, "default"])
            bus.emit_signal(None, PATH, NAME, "ActionInvoked", clicked)
        # A number is never given out again.
        shown[number if method == "Click" else arguments[0]] = None, None

    def on_call(bus, sender, path, interface, method, arguments, invocation):
        reply = None
        try:
            reply = answer(sender, method, arguments.unpack())
        except GLib.Error:  # The sender has quit
            reply = GLib.Variant("(u)", [0])
        invocation.return_value(reply)

    bus.register_object(PATH, describe(), on_call)
    ask_bus("RequestName", "(su)", NAME, 0)
    # GNOME Shell also owns this name, and there refuses an application with no desktop file.
    ask_bus("RequestName", "(su)", "org.gtk.Notifications", 0)
    print(flush=True)
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve()
