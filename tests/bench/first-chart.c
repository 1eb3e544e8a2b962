/* Runlens, ending at the first frame that has a chart. */

#include "app/chart/rl-chart-view.h"
#include "app/rl-application.h"
#include "rl-driver.h"

#include <locale.h>
#include <unistd.h>

static void on_painted(GtkWidget *window)
{
    RlChartView *chart = rl_driver_find(window, RL_TYPE_CHART_VIEW, NULL);
    if (chart && rl_chart_view_get_scene(chart))
        _exit(EXIT_SUCCESS);
}

static void on_realized(GtkWidget *window)
{
    g_signal_connect_swapped(gtk_widget_get_frame_clock(window), "after-paint",
                             G_CALLBACK(on_painted), window);
}

static void on_window_added(GtkApplication *application, GtkWindow *window)
{
    g_signal_connect_after(window, "realize", G_CALLBACK(on_realized), NULL);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    g_autoptr(RlApplication) application = rl_application_new();
    g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
