<bulletml type="horizontal">
  <action label="topmove">
    <changeDirection><direction type="absolute">200 + $rand * 40</direction><term>10</term></changeDirection>
    <changeSpeed><speed>0.5</speed><term>20</term></changeSpeed>
    <wait>50</wait>
    <accel><vertical>0.3</vertical><term>5</term></accel>
    <wait>30</wait>
    <vanish/>
  </action>
  <action label="topshot">
    <repeat><times>99</times><action>
      <fire><direction type="relative">30</direction><speed type="relative">1</speed><bulletRef label="weaver"/></fire>
      <wait>8</wait>
    </action></repeat>
  </action>
  <bullet label="weaver">
    <action>
      <changeDirection><direction type="sequence">12</direction><term>20 + $rand * 20</term></changeDirection>
      <changeSpeed><speed type="sequence">-0.1</speed><term>25</term></changeSpeed>
      <accel><horizontal type="sequence">0.02</horizontal><vertical type="relative">-1</vertical><term>30</term></accel>
      <wait>15</wait>
      <changeSpeed><speed type="relative">1</speed><term>10</term></changeSpeed>
      <wait>30</wait>
      <changeDirection><direction type="aim">10</direction><term>12</term></changeDirection>
      <accel><horizontal>0</horizontal><term>10</term></accel>
      <wait>20</wait>
      <changeDirection><direction type="relative">-60</direction><term>5</term></changeDirection>
    </action>
  </bullet>
</bulletml>
