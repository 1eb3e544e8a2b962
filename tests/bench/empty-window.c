/* An empty libadwaita window of the same size as Runlens's, which ends at its first frame. */

#include <adwaita.h>
#include <unistd.h>

static void on_painted(void)
{
    _exit(EXIT_SUCCESS);
}

static void on_activate(GApplication *application)
{
    GtkWidget *window =
        g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1440,
                     "default-height", 860, "content",
                     g_object_new(ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL);
    gtk_window_present(GTK_WINDOW(window));
    g_signal_connect(gtk_widget_get_frame_clock(window), "after-paint", on_painted, NULL);
}

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application = adw_application_new("io.github.runlens.Empty", 0);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
